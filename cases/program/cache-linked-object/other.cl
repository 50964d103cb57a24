int scale(int x)
{
    return 7u * x;
}
