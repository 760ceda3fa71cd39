#pragma once

namespace auteur {

/// The outcome of a call that can refuse its input. A refused call changes nothing.
struct Status {
  enum class Code {
    ok,
    bad_value,  ///< A number is out of its range, or a text cannot be read.
    stale_id,   ///< An id names something that was removed, or that belongs to another object.
    failed,     ///< The input is sound, but the call cannot be carried out.
  };

  Code code = Code::ok;
  const char* message = "";  ///< Why the call was refused, as one sentence in static storage.

  explicit operator bool() const { return code == Code::ok; }
};

}  // namespace auteur
