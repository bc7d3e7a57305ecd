// Elementary functions built from +, -, *, / and square roots, which every machine rounds alike.
// They are good to about 1e-14.
#pragma once

namespace daedal::exact {

double sine(double angle);
double cosine(double angle);
double arc_tangent(double y, double x);
double power(double base, double exponent);

}  // namespace daedal::exact
