// A stage in a recording: at each update, what has changed since the last. A camera only reads its stage, which others
// may share, so the changes are found by comparing.
#pragma once
#include "record/format.hpp"
#include "stage/roster.hpp"

namespace auteur {

class StageLog {
 public:
  void write(ByteWriter& out, const Roster& roster);
  /// Refuses, through the reader, whatever no Stage could have held.
  static void read(ByteReader& in, Roster& roster);

 private:
  struct Remembered {
    std::string identity, body;
    decltype(Actor::recent) recent;
    decltype(Actor::trail) trail;
  };

  static void lay_out(auto& io, Either<Bridge> auto& bridge);
  static void read(ByteReader& in, Bridge& bridge);

  std::string bridge_;
  std::vector<Remembered> actors_;
};

}  // namespace auteur
