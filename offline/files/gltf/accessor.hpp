// The numbers of a glTF accessor: packed, interleaved, quantised or sparse (glTF 2.0, section 3.6.2).
#pragma once
#include <vector>

#include "files/gltf/document.hpp"

namespace auteur::gltf {

/// The most vertices, and the most indices, in one accessor or in a whole scene after instancing.
inline constexpr std::size_t most_elements = 90'000'000;

/// As the file declares it. Refuses more than `most_elements`.
std::size_t element_count(const Document& document, int index);

/// Every component of every element, each finite. `type` is the TINYGLTF_TYPE_ that the accessor must have.
std::vector<double> read_accessor(const Document& document, int index, int type);

}  // namespace auteur::gltf
