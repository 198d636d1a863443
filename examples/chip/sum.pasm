# A reduction: the sum of each 64 elements, which the first PE of their grid stores.
# The other results stay 0. Each step doubles the stretch that a PE has summed.
.version 1
.grid 8, 8

load r0, in0 | row r2 | column r3
east r1, r0, 0.0, 1 | or r2, r2, r3
fadd r0, r0, r1 | ieq p0, r2, 0
east r1, r0, 0.0, 2
fadd r0, r0, r1
east r1, r0, 0.0, 4
fadd r0, r0, r1
south r1, r0, 0.0, 1
fadd r0, r0, r1
south r1, r0, 0.0, 2
fadd r0, r0, r1
south r1, r0, 0.0, 4
fadd r0, r0, r1
@p0 store r0
