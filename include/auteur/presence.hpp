#pragma once
#include "auteur/body.hpp"

namespace auteur {

/// An actor of a Take at one moment.
struct Presence {
  Body body;
  int run = 0;  ///< Counts the unbroken stretches of its path: it changes at a teleport and at a return.
};

}  // namespace auteur
