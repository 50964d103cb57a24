/* An item repeats a compare-and-exchange only when another has succeeded, so the loops end. */
kernel void across_groups(global uint *counter, global uint *tickets, global uint *looped,
                          global float *float_sum)
{
    uint id = get_global_id(0), guess, found = 0;
    tickets[id] = atomic_inc(counter);
    do {
        guess = found;
        found = atomic_cmpxchg(looped, guess, guess + id);
    } while (found != guess);

    found = 0;
    do {
        guess = found;
        found = atomic_cmpxchg((global uint *)float_sum, guess, as_uint(as_float(guess) + 0.5f));
    } while (found != guess);
}
