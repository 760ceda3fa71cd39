#pragma once

namespace auteur {

/// The outcome of a call that can refuse its input. A refused call changes nothing.
struct Status {
  enum class Code { ok, bad_value, stale_id, failed };

  Code code = Code::ok;
  const char* reason = "";  ///< One sentence, in static storage.

  explicit operator bool() const { return code == Code::ok; }
};

}  // namespace auteur
