// The `.edit` file, which is TOML. docs/edits.md describes it.
#include <cstdlib>
#include <set>

#include "edit/fair_copy.hpp"
#include "geometry/spelling.hpp"
#include "settings/section.hpp"

namespace auteur {
namespace {

constexpr int edit_version = 1;
constexpr std::array<std::string_view, 3> mount_words{"tripod", "glide", "track"};
constexpr Range any_time{-longest_step, longest_step, "s"}, any_place{-1e9, 1e9, "m"}, any_lens{0.01, 179, "degrees"};

std::string quoted(std::string_view text) {
  std::string out = "\"";
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (code < ' ' || code == 127) {
      out.append("\\u00")
          .append(1, static_cast<char>('0' + code / 16))
          .append(1, std::string_view("0123456789ABCDEF")[code % 16]);
    } else {
      out.append(letter == '"' || letter == '\\' ? "\\" : "").append(1, letter);
    }
  }
  return out + '"';
}

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
  std::string text;
  for (const std::string& part : parts) text.append(text.empty() ? "" : between).append(part);
  return text;
}

// The keys of one table, as they are written.
class Fields {
 public:
  explicit Fields(double frame_rate) : frame_rate_(frame_rate) {}

  void add(std::string_view key, const std::string& value) { parts_.push_back(std::string(key) + " = " + value); }
  void number(std::string_view key, std::optional<double> value, std::optional<double> usual = {}) {
    if (value && value != usual) add(key, toml_number(*value));
  }
  void numbers(std::string_view key, std::initializer_list<double> values) {
    std::vector<std::string> texts;
    for (const double value : values) texts.push_back(toml_number(value));
    add(key, "[" + joined(texts, ", ") + "]");
  }
  void place(std::string_view key, const Vec3& at) { numbers(key, {at.x, at.y, at.z}); }
  void rotation(const Quat& turn) { numbers("rotation", {turn.x, turn.y, turn.z, turn.w}); }
  void time(std::string_view key, double time) { number(key, shortest(time)); }
  void text(std::string_view key, const std::string& value) {
    if (!value.empty()) add(key, quoted(value));
  }
  void flag(std::string_view key, bool value) {
    if (value) add(key, "true");
  }
  void rows(std::string_view key, const std::vector<std::string>& rows) {
    if (!rows.empty()) add(key, "[\n  " + joined(rows, ",\n  ") + ",\n]");
  }

  void mount(const Mount& mount) {
    add("mount", quoted(mount_words.at(static_cast<std::size_t>(mount.kind) % mount_words.size())));
    place("place", mount.place);
    if (mount.velocity != Vec3{}) place("velocity", mount.velocity);
    if (mount.rotation) rotation(*mount.rotation);
    time("moment", mount.moment);
    numbers("planned", {shortest(mount.start), shortest(mount.end)});
    if (!mount.zooms) add("zooms", "false");
  }

  void set_up(const SetUp& set_up) {
    if (set_up.name != set_up.sentence) add(set_up.is_scene_camera ? "camera" : "set_up", quoted(set_up.name));
    text("sentence", set_up.sentence);
    std::vector<std::string> names, keys;
    for (const std::string& name : set_up.subjects) names.push_back(quoted(name));
    add("subjects", "[" + joined(names, ", ") + "]");
    number("size", set_up.size, SetUp{}.size);
    if (set_up.mount) mount(*set_up.mount);
    number("fov_y", set_up.fov_y), number("screen_x", set_up.screen_x), number("screen_y", set_up.screen_y);
    number("roll", set_up.roll, 0), number("handheld", set_up.handheld, 0);
    if (set_up.gantry) place("gantry", *set_up.gantry);
    if (is_filmed_again(set_up)) return;
    for (const CameraKey& key : set_up.keys) {
      Fields row(frame_rate_);
      row.time("time", key.time), row.place("place", key.pose.position), row.rotation(key.pose.rotation);
      row.number("fov_y", key.fov_y);
      keys.push_back(row.in_braces());
    }
    rows("keys", keys);
  }

  [[nodiscard]] std::string in_braces() const { return "{ " + joined(parts_, ", ") + " }"; }
  [[nodiscard]] std::string in_lines() const { return joined(parts_, "\n") + "\n"; }

 private:
  [[nodiscard]] double shortest(double time) const {
    return meant_time(written_time(time), frame_rate_) == time ? written_time(time) : time;
  }

  double frame_rate_;
  std::vector<std::string> parts_;
};

std::string text_of(const EditedShot& shot, double frame_rate) {
  Fields fields(frame_rate);
  fields.text("name", shot.name);
  fields.time("from", shot.from), fields.time("to", shot.to);
  fields.text("remark", shot.remark);
  fields.flag("locked", shot.locked), fields.flag("pinned", shot.pinned);
  if (shot.slow_motion != 1) fields.number("slow_motion", shot.slow_motion), fields.time("slow_at", shot.slow_at);
  fields.set_up(shot.set_up);
  fields.text("motion", shot.motion);
  std::vector<std::string> rows;
  for (const SetUp& each : shot.runners_up) {
    Fields row(frame_rate);
    row.set_up(each);
    rows.push_back(row.in_braces());
  }
  fields.rows("runners_up", rows);
  return fields.in_lines();
}

// Returns the least whole height that has a whole width, or else 1.
double height_for(double aspect) {
  constexpr int tallest = 8192;
  for (int height = 1; height <= tallest; ++height) {
    if (std::round(aspect * height) / height == aspect) return height;
  }
  return 1;
}

void require(Section& table, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (!table.has(key)) table.refuse(key, "is missing");
  }
}

// Returns nothing if the key is absent, or is refused.
template <std::size_t Count>
std::optional<std::array<double, Count>> tuple(Section& table, std::string_view key, const Range& range) {
  std::vector<double> values;
  table.numbers(key, values, range);
  if (values.size() != Count) {
    if (table.has(key)) table.refuse(key, "must be a list of " + std::to_string(Count) + " numbers");
    return std::nullopt;
  }
  std::array<double, Count> all{};
  std::ranges::copy(values, all.begin());
  return all;
}

std::optional<Vec3> read_place(Section& table, std::string_view key) {
  const auto found = tuple<3>(table, key, any_place);
  return found ? std::optional(Vec3{(*found)[0], (*found)[1], (*found)[2]}) : std::nullopt;
}

std::optional<Quat> read_rotation(Section& table) {
  const auto found = tuple<4>(table, "rotation", {-1, 1});
  return found ? std::optional(Quat{(*found)[0], (*found)[1], (*found)[2], (*found)[3]}) : std::nullopt;
}

std::optional<double> read_number(Section& table, std::string_view key, const Range& range) {
  double value = range.low;
  table.number(key, value, range);
  return table.has(key) ? std::optional(value) : std::nullopt;
}

double read_time(Section& table, std::string_view key, double frame_rate, double usual = 0) {
  return meant_time(read_number(table, key, any_time).value_or(usual), frame_rate);
}

Mount read_mount(Section& table, const EditedShot& shot, double frame_rate) {
  require(table, {"place"});
  int kind = 0;
  table.choice("mount", kind, mount_words);
  Mount mount{static_cast<Mount::Kind>(kind), read_place(table, "place").value_or(Vec3{}),
              read_place(table, "velocity").value_or(Vec3{}), read_time(table, "moment", frame_rate, shot.from)};
  const auto [start, end] = tuple<2>(table, "planned", any_time).value_or(std::array{shot.from, shot.to});
  if (end < start && table.has("planned")) table.refuse("planned", "must end after it starts");
  mount.start = meant_time(start, frame_rate), mount.end = meant_time(end, frame_rate);
  table.flag("zooms", mount.zooms);
  mount.rotation = read_rotation(table);
  return mount;
}

SetUp read_set_up(Section& table, const EditedShot& shot, double frame_rate) {
  SetUp set_up;
  table.text("sentence", set_up.sentence);
  set_up.name = set_up.sentence;
  table.text("set_up", set_up.name), table.text("camera", set_up.name);
  set_up.is_scene_camera = table.has("camera");
  table.texts("subjects", set_up.subjects);
  if (set_up.subjects.empty() || set_up.subjects.size() > Shot::max_subjects)
    table.refuse("subjects", "must name 1 to 8 actors");
  table.number("size", set_up.size, {1e-3, 1e3});
  if (table.has("mount") || table.has("place")) set_up.mount = read_mount(table, shot, frame_rate);
  set_up.fov_y = read_number(table, "fov_y", any_lens);
  set_up.screen_x = read_number(table, "screen_x", {-1, 1}), set_up.screen_y = read_number(table, "screen_y", {-1, 1});
  table.number("roll", set_up.roll, {-180, 180, "degrees"});
  table.number("handheld", set_up.handheld, {0, 20, "degrees"});
  set_up.gantry = read_place(table, "gantry");
  table.rows("keys", [&](Section& row) {
    require(row, {"time", "place", "rotation", "fov_y"});
    set_up.keys.push_back({read_time(row, "time", frame_rate),
                           {read_place(row, "place").value_or(Vec3{}), read_rotation(row).value_or(Quat{})},
                           read_number(row, "fov_y", any_lens).value_or(CameraKey{}.fov_y)});
  });
  if (!are_sound(set_up.keys)) table.refuse("keys", "must be in order of time, each with a possible rotation and lens");
  const std::array kinds{set_up.mount.has_value(), !set_up.keys.empty(), !set_up.sentence.empty(),
                         set_up.is_scene_camera, set_up.gantry.has_value()};
  if (std::ranges::count(kinds, true) != 1)
    table.refuse("", "needs just one of mount, keys, sentence, camera and gantry");
  return set_up;
}

EditedShot read_shot(Section& table, double frame_rate, std::set<std::string>& names) {
  require(table, {"from", "to"});
  EditedShot shot;
  table.text("name", shot.name), table.text("remark", shot.remark), table.text("motion", shot.motion);
  if (!shot.name.empty() &&
      (shot.name.find_first_not_of("0123456789 ") == std::string::npos || shot.name.find(':') != std::string::npos))
    table.refuse("name", "must have a letter and no colon, so that a note can use it");
  if (!shot.name.empty() && !names.insert(lower_case(shot.name)).second)
    table.refuse("name", "is that of an earlier shot");
  shot.from = read_time(table, "from", frame_rate), shot.to = read_time(table, "to", frame_rate);
  if (table.has("from") && table.has("to") && shot.to <= shot.from) table.refuse("to", "must be after from");
  table.flag("locked", shot.locked), table.flag("pinned", shot.pinned);
  table.number("slow_motion", shot.slow_motion, {0.01, 1});
  shot.slow_at = read_time(table, "slow_at", frame_rate, shot.slow_motion < 1 ? (shot.from + shot.to) / 2 : 0);
  shot.set_up = read_set_up(table, shot, frame_rate);
  table.rows("runners_up", [&](Section& row) { shot.runners_up.push_back(read_set_up(row, shot, frame_rate)); });
  return shot;
}

void read_heading(Section& top, Edit& edit) {
  top.text("scene", edit.scene);
  if (const auto box = tuple<6>(top, "bounds", any_place))
    edit.bounds = Box{{(*box)[0], (*box)[1], (*box)[2]}, {(*box)[3], (*box)[4], (*box)[5]}};
  if (const auto sides = tuple<2>(top, "aspect", {0.01, 1e6})) edit.aspect = (*sides)[0] / (*sides)[1];
  if (!within(edit.aspect, 0.01, 100)) top.refuse("aspect", "must have a width from 0.01 to 100 times its height");
  top.number("frame_rate", edit.frame_rate, {1, 1000});
  // TOML's whole numbers are too small for every seed.
  std::string seed = "0";
  top.text("seed", seed);
  edit.seed = std::strtoull(seed.c_str(), nullptr, 10);
  if (std::to_string(edit.seed) != seed) top.refuse("seed", "must be a whole number in quotes");
  edit.names_used = static_cast<int>(read_number(top, "names_used", {0, 1e9}).value_or(0));
}

}  // namespace

std::string write_edit(const Edit& edit) {
  Fields top(edit.frame_rate);
  top.number("version", edit_version);
  top.text("scene", edit.scene);
  if (const auto& box = edit.bounds)
    top.numbers("bounds", {box->min.x, box->min.y, box->min.z, box->max.x, box->max.y, box->max.z});
  const double height = height_for(edit.aspect);
  top.numbers("aspect", {height > 1 ? std::round(edit.aspect * height) : edit.aspect, height});
  top.number("frame_rate", edit.frame_rate);
  top.text("seed", std::to_string(edit.seed));
  top.number("names_used", edit.names_used);
  std::string text =
      "# An Auteur edit, in seconds of the take and in metres. Saving it again drops comments, but keeps a shot's "
      "remark.\n" +
      top.in_lines();
  for (std::size_t index = 0; index < edit.shots.size(); ++index)
    text += "\n[[shot]]  # " + std::to_string(index + 1) + "\n" + text_of(edit.shots[index], edit.frame_rate);
  return text + "\n[end]\n";
}

Status read_edit(std::string_view text, std::string_view name, Edit& edit, std::string& error) {
  Edit read;
  const auto reader = [&](Section& top) {
    if (!top.has("version") || !top.has("shot")) {
      top.skip_the_rest();
      return top.refuse(top.has("version") ? "shot" : "version", "is missing, so this is not a whole edit");
    }
    read_heading(top, read);
    std::set<std::string> names;
    top.rows("shot", [&](Section& row) { read.shots.push_back(read_shot(row, read.frame_rate, names)); });
    top.table("end", [](Section&) {});
    if (read.shots.empty()) top.refuse("shot", "needs at least one entry");
    if (!top.has("end")) top.refuse("end", "is missing from the last line, so the edit has been cut short");
  };
  if (!Section::read(text, name, edit_version, reader, error)) return bad_value("the edit cannot be read");
  edit = std::move(read);
  return {};
}

}  // namespace auteur
