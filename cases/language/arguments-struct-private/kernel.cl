typedef struct { int low, high; } span;
typedef struct { span spans[2]; long total; } plan;

static void widen(span *s, int by)
{
    s->high += by;
}

kernel void change(plan p, global int *out)
{
    int i = get_global_id(0);
    widen(&p.spans[i % 2], i);
    out[i] = p.total + p.spans[0].high + p.spans[1].high;
}
