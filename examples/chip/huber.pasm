# The Huber loss: x²/2 where |x| <= 1, and |x| - 1/2 elsewhere.
# Both arms are traversed, each under its own guard, and both write r2.
.version 1

load r0, in0
fabs r1, r0 | fmul r3, r0, 0.5
fle p0, r1, 1.0
@p0 fmul r2, r3, r0
@!p0 fsub r2, r1, 0.5
store r2
