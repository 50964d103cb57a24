// A library that converts the exponent to an integer hands the optimiser an undefined conversion.
kernel void pow_of_nan(global float *one_to_nan, global float *nan_to_nan)
{
    *one_to_nan = pow(1.0f, NAN);
    *nan_to_nan = pow(NAN, NAN);
}
