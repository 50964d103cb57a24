kernel void where(global int *out)
{
    *out++ = __LINE__;
    *out++ = sizeof __func__;
    *out++ = __func__[1];
#line 500 "other.cl"
    *out++ = __LINE__;
    *out++ = sizeof __FILE__;
}
