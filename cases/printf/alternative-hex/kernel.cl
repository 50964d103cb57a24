kernel void print(void)
{
    printf("#x: [%#x] [%#x]\n", 0u, 0xabu);
    printf("#X: [%#X] [%#X]\n", 0u, 0xabu);
    printf("#8x: [%#8x] [%#8x]\n", 0u, 0xabu);
    printf("#-8x: [%#-8x] [%#-8x]\n", 0u, 0xabu);
    printf("#08x: [%#08x] [%#08x]\n", 0u, 0xabu);
    printf("#.4x: [%#.4x] [%#.4x]\n", 0u, 0xabu);
}
