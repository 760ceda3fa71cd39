#pragma once

namespace auteur {

/// The outcome of a call that can refuse its input. A refused call changes nothing.
struct Status {
  enum class Code {
    ok,
    bad_value,  ///< A number out of its range, or a text that cannot be read.
    stale_id,   ///< An id of something that was removed, or that belongs elsewhere.
    failed,     ///< The input is sound, but the call cannot be carried out.
  };

  Code code = Code::ok;
  const char* message = "";  ///< One sentence, in static storage.

  explicit operator bool() const { return code == Code::ok; }
};

}  // namespace auteur
