kernel void print(void)
{
    printf("e: [%e] [%e] [%e] [%e] [%e] [%e]\n",
           0.0f, 1.0f, -1234.5678f, 0.00012f, FLT_MAX, FLT_MIN);
    printf("E: [%E] [%E] [%E] [%E] [%E] [%E]\n",
           0.0f, 1.0f, -1234.5678f, 0.00012f, FLT_MAX, FLT_MIN);
    printf(".2e: [%.2e] [%.2e] [%.2e] [%.2e] [%.2e] [%.2e]\n",
           0.0f, 1.0f, -1234.5678f, 0.00012f, FLT_MAX, FLT_MIN);
    printf(".0e: [%.0e] [%.0e] [%.0e]\n", 9.99f, 0.0999f, 12345.0f);
    printf(".1e: [%.1e] [%.1e] [%.1e]\n", 9.99f, 0.0999f, 12345.0f);
}
