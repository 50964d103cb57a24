#define FACTOR 6

static int scale(int x)
{
    return FACTOR * x;
}
