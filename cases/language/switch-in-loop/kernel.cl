/* A state machine that reads the bits of x, lowest first. */
static int run_machine(int x)
{
    enum { IDLE, ARMED, FIRING } state = IDLE;
    int score = 0;
    for (int k = 0; k < 8; k++) {
        bool bit = x >> k & 1;
        switch (state) {
        case IDLE:
            if (!bit)
                continue;
            state = ARMED;
            break;
        case ARMED:
            state = bit ? FIRING : IDLE;
            break;
        case FIRING:
            if (!bit)
                return score + 100;
            score += 10;
        }
        score++;
    }
    return score;
}

kernel void apply(global const int *x_in, global int *score)
{
    size_t i = get_global_id(0);
    int x = x_in[i];
    score[i] = run_machine(x);
}
