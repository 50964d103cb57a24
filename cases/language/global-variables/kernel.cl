global int counter = 5;
int zeroed[4];
static struct { char a; long b; } pair = {1, 2};

kernel void advance(void)
{
    counter++;
    zeroed[2] += 10;
    pair.b *= 2;
}

kernel void report(global int4 *out)
{
    static int calls = 100;
    *out = (int4)(counter, zeroed[2], (int)pair.b, ++calls);
}
