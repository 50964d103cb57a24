kernel void report(global double *stored, global double *multiplied)
{
    *stored = 0.1;
    *multiplied = (float)*multiplied * 0.1;
}
