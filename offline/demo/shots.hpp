#pragma once
#include "preview/image.hpp"

namespace auteur {

/// Sentences about three people in the villa's garden, each under the still that `auteur frame` gives for it.
Image sentence_sheet();

}  // namespace auteur
