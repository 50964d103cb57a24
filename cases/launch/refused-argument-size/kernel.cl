/* The typedef keeps the manifest from being checked against the type. */
typedef int word;

kernel void store(word value, global int *out)
{
    *out = value;
}
