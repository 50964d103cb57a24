kernel void print(void)
{
    printf("s: [%s] [%s]\n", "", "cut\0off");
    printf("3s: [%3s] [%3s]\n", "", "cut\0off");
    printf(".0s: [%.0s]\n", "hidden");
    printf(".s: [%.s]\n", "hidden");
    printf("3.0s: [%3.0s]\n", "hidden");
    printf("s: [%s] [%s]\n", "%d", "back\\slash");
}
