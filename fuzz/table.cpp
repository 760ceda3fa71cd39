// Every kind of table. The length of the input picks the conventions.
#include "files/table.hpp"

#include "files/events.hpp"
#include "files/hints.hpp"
#include "files/track.hpp"
#include "input.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace auteur;
  Take cast;
  for (const char* name : {"ann", "old man"}) cast.add(name, {});
  const Conventions conventions{static_cast<AxesOf>(size % 5), size % 2 == 0 ? 0.0 : 30.0};
  try_reading([&] {
    Table table("table", text_of(data, size), conventions);
    if (table.offers("decay")) {
      read_hints(table);
    } else if (table.offers("action")) {
      read_events(table, TakePlayer(cast));
    } else if (table.offers("fov_y")) {
      frame_at(read_track(table, Lens{}), 0.05);
    } else {
      const Take take = read_take(table);
      notes_on(take);
      TakePlayer(take).play_to(take.duration() / 2);
    }
  });
  return 0;
}
