kernel void print(void)
{
    printf("s: [%s] [%s] [%s]\n", "text", "a", "two words");
    printf("8s: [%8s] [%8s] [%8s]\n", "text", "a", "two words");
    printf("-8s: [%-8s] [%-8s] [%-8s]\n", "text", "a", "two words");
    printf("2s: [%2s] [%2s] [%2s]\n", "text", "a", "two words");
    printf(".3s: [%.3s] [%.3s] [%.3s]\n", "text", "a", "two words");
    printf("8.3s: [%8.3s] [%8.3s] [%8.3s]\n", "text", "a", "two words");
    printf("-8.3s: [%-8.3s] [%-8.3s] [%-8.3s]\n", "text", "a", "two words");
    printf(".20s: [%.20s] [%.20s] [%.20s]\n", "text", "a", "two words");
}
