/* Neither OpenCL C nor C99 reserves these names, but a CPU driver links where POSIX has them. */
constant int timezone[2] = {30, 31};

int read(int x) { return x + 10; }
float y1(float x) { return x + 20; }

kernel void write(global int *out)
{
    int zero = get_global_id(0);
    out[0] = read(zero);
    out[1] = y1(zero);
    out[2] = timezone[zero];
}
