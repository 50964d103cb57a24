kernel void index_text(global int *out, int one)
{
    char text[6] = "ab";
    *out++ = text[one];
    *out++ = text[5 * one];
}
