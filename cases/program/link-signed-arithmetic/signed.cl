int scale(int x)
{
    return 6 * x;
}
