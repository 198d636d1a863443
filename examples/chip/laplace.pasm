# A stencil: the five-point Laplacian of each 8x8 image.
# At an edge, a PE stands in for its missing neighbour.
.version 1
.grid 8, 8

load r0, in0
north r1, r0, r0, 1
south r2, r0, r0, 1
west r3, r0, r0, 1 | fadd r1, r1, r2
east r4, r0, r0, 1
fadd r3, r3, r4
fadd r1, r1, r3
fma r0, r0, -4.0, r1
store r0
