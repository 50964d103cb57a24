/* Größe, 大きさ: this file is UTF-8 and its lines end in CR LF. */
ker\
nel void read_text(global int *out)
{
    out[0] = 1; // a backslash continues this comment \
    out[0] = 100;
    out[1] = 4 /* / * is not nested here *// 2;
}
