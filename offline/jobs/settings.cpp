#include "jobs/settings.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "settings/table.hpp"

namespace auteur {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view page_opening = R"(# Settings

Every setting of a [style](styles.md), with its default and range. In a style file each is a key of its table. Elsewhere
its name is both together, such as `orbit.distance`. `./run docs` writes this page from the library's table of settings.
)";

// JSON has no infinity, so a value with no limit is null.
Json value_of(const Setting& setting, double value) {
  if (setting.type == Setting::Type::choice) return setting.choices[static_cast<std::size_t>(value)];
  return setting.type == Setting::Type::flag ? Json(value != 0) : Json(value);
}

std::string as_json(const Style& style) {
  constexpr std::array type_names{"number", "flag", "choice"};
  Json list = Json::array();
  for (const SettingRow& row : setting_rows()) {
    const Setting& setting = *find_setting(row.setting.name);
    Json entry{{"name", setting.name},
               {"type", type_names.at(static_cast<std::size_t>(setting.type))},
               {"value", value_of(setting, row.get(row.part_of(style)))},
               {"default", value_of(setting, setting.default_value)},
               {"description", setting.description}};
    if (setting.type == Setting::Type::number)
      entry.update({{"unit", setting.unit}, {"min", setting.min}, {"max", setting.max}});
    for (const char* word : setting.choices) entry["choices"].push_back(word);
    list.push_back(std::move(entry));
  }
  return list.dump(2) + "\n";
}

std::string as_markdown() {
  std::string page(page_opening);
  for (const SettingRow& row : setting_rows()) {
    const Setting& setting = *find_setting(row.setting.name);
    if (&row == rows_of(row.table).data())
      page +=
          fmt::format("\n## `[{}]`\n\n| Key | Default | Allowed | Meaning |\n| --- | --- | --- | --- |\n", row.table);
    const std::string default_text = setting.type == Setting::Type::number
                                         ? fmt::to_string(setting.default_value)
                                         : value_of(setting, setting.default_value).dump();
    page += fmt::format("| `{}` | `{}` | {} | {} |\n", row.key(), default_text, row.rule(), setting.description);
  }
  return page;
}

}  // namespace

std::string list_settings(const Style& style, SettingsFormat format) {
  if (format == SettingsFormat::json) return as_json(style);
  if (format == SettingsFormat::markdown) return as_markdown();
  if (format == SettingsFormat::changes) return write_style(style);
  return "# Every setting, as `auteur settings` lists them. A style of your own needs only the keys that it "
         "changes.\n" +
         write_style(style, Written::everything);
}

}  // namespace auteur
