// The plain terms in which a style tells the story what to look for.
#pragma once

namespace auteur {

enum class Genre { action, dialogue };

/// Whether a camera weighs the actors by the action of the moment, or over the whole beat (Galvane et al. 2014).
enum class ImportanceOf { action, beat };

/// Who matters at a moment (Galvane et al. 2014, table 1), from the most particular to the least.
enum class Configuration { pc_p0, pc_primaries, p0_s0, p0_p1, p0, primaries, secondaries, pc, otherwise };

}  // namespace auteur
