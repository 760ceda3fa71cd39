// Steadying the actors' paths before a camera follows them (Galvane et al. 2014, section 6.3).
#pragma once
#include <span>
#include <vector>

#include "auteur/take.hpp"

namespace auteur {

/// The x that minimises ½ Σ (y[k] - x[k])² + λ Σ |x[k+1] - x[k]|, by the direct method of Condat 2013.
std::vector<double> denoised(std::span<const double> signal, double lambda);

/// The take without the sway, bob and glances that a camera should not copy. Nobody is moved by more than their own
/// radius, so a place that was inside the level still is.
Take denoised(const Take& take);

}  // namespace auteur
