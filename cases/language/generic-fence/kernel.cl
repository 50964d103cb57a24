kernel void query(global int *out)
{
    local int shared;
    int *in_global = out, *in_local = &shared;
    cl_mem_fence_flags valid = CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE;
    *out++ = get_fence(in_global) & ~valid;
    *out++ = get_fence(in_local) & ~valid;
}
