kernel void print(int round)
{
    for (int line = 0; line < round; line++)
        printf("round %d line %d\n", round, line);
}
