#include "settings/toml_settings.hpp"

#include <algorithm>

#include "settings/table.hpp"

namespace auteur {
namespace {

using Type = Setting::Type;

void read_setting(Section& section, const SettingRow& row, void* part) {
  const Setting& setting = row.setting;
  double value = row.get(part);
  if (setting.type == Type::number) {
    section.number(row.key(), value, {setting.min, setting.max, setting.unit});
  } else if (setting.type == Type::flag) {
    bool flag = value != 0;
    section.flag(row.key(), flag);
    value = flag ? 1 : 0;
  } else {
    auto index = static_cast<int>(value);
    section.choice(row.key(), index, std::vector<std::string_view>(setting.choices.begin(), setting.choices.end()));
    value = index;
  }
  row.set(part, value);
}

// A file may give a real lens in place of a field of view.
void read_focal_length(Section& section, Lens& lens) {
  double focal_length = 0;
  double sensor_height = 24;
  section.number("focal_length", focal_length, {2, 1000, "mm"});
  section.number("sensor_height", sensor_height, {1, 100, "mm"});
  if (section.has("focal_length") && section.has("fov_y"))
    section.refuse("focal_length", "and fov_y say the same thing; give one of them");
  if (section.has("sensor_height") && !section.has("focal_length"))
    section.refuse("sensor_height", "needs a focal_length");
  const Setting& fov = *find_setting("lens.fov_y");
  if (focal_length > 0) lens.fov_y = std::clamp(Lens::fov_of(focal_length, sensor_height), fov.min, fov.max);
}

std::string value_text(const SettingRow& row, double value) {
  if (row.setting.type == Type::flag) return value != 0 ? "true" : "false";
  if (row.setting.type == Type::number || !row.allows(value)) return toml_number(value);
  return '"' + std::string(row.setting.choices[static_cast<std::size_t>(value)]) + '"';
}

std::string comment_on(const SettingRow& row) {
  return row.setting.description +
         (row.setting.type == Type::flag ? "" : " It must be " + std::string(row.rule()) + ".");
}

}  // namespace

void read_settings(Section& section, std::string_view table, Style& style) {
  for (const SettingRow& row : rows_of(table)) read_setting(section, row, row.part_of(style));
  if (table == "lens") read_focal_length(section, style.lens);
  for (const OrderedPair& pair : ordered_pairs()) {
    const SettingRow &low = *pair.low, &high = *pair.high;
    if (low.table != table || low.get(low.part_of(style)) <= high.get(high.part_of(style))) continue;
    if (section.has(low.key())) {
      section.refuse(low.key(), "must not be above " + std::string(high.key()));
    } else {
      section.refuse(high.key(), "must not be below " + std::string(low.key()));
    }
  }
}

void write_settings(const Style& style, Written written, StyleKeys& keys) {
  const Style defaults;
  for (const SettingRow& row : setting_rows()) {
    const double value = row.get(row.part_of(style));
    if (written == Written::everything) {
      keys.set(row.table, row.key(), value_text(row, value), comment_on(row));
    } else if (value != row.get(row.part_of(defaults))) {
      keys.set(row.table, row.key(), value_text(row, value));
    }
  }
}

}  // namespace auteur
