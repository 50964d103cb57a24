kernel void print(void)
{
    printf("#o: [%#o] [%#o]\n", 0u, 8u);
    printf("#6o: [%#6o] [%#6o]\n", 0u, 8u);
    printf("#.4o: [%#.4o] [%#.4o]\n", 0u, 8u);
    printf("#06o: [%#06o] [%#06o]\n", 0u, 8u);
    printf("#.0o: [%#.0o] [%#.0o]\n", 0u, 8u);
}
