typedef struct node {
    int value;
    constant struct node *next;
} node;

constant int numbers[4] = {10, 20, 30, 40};
constant int *constant places[2] = {numbers, &numbers[2]};
constant char *constant words[2] = {"zero", "one"};
constant node last = {7, 0};
constant node chain[2] = {{5, &last}, {6, &chain[0]}};

kernel void follow(global int *out, int one)
{
    *out++ = places[one][one];
    *out++ = places[one] - places[one - 1];
    *out++ = words[one][2];

    int digits = 0;
    for (constant node *at = &chain[one]; at; at = at->next)
        digits = digits * 10 + at->value;
    *out++ = digits;
}
