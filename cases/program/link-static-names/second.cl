static constant int own[2] = {20, 0};
constant int shared[2] = {300, 0};

static int helper(size_t i)
{
    return own[i] + 2;
}

int from_second(size_t i)
{
    return helper(i);
}
