kernel void stage_2(global int *out) { *out = 2; }
kernel void stage(global int *out) { *out = 1; }
kernel void Stage(global int *out) { *out = 3; }
