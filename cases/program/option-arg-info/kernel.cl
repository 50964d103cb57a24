/* Its list of argument information is empty. */
kernel void idle(void)
{
}

kernel void store(global int *out)
{
    *out = 7;
}
