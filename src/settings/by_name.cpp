// Getting and setting a style's settings by name.
#include <algorithm>
#include <array>
#include <vector>

#include "geometry/decimal.hpp"
#include "geometry/spelling.hpp"
#include "settings/table.hpp"

namespace auteur {
namespace {

constexpr const char* unknown = "there is no setting of that name";

const SettingRow* find_row(std::string_view name) {
  const Setting* setting = find_setting(name);
  return setting != nullptr ? &setting_rows()[setting - settings().data()] : nullptr;
}

Status refuse_name(std::string_view name, std::string* error) {
  if (error == nullptr) return bad_value(unknown);
  std::vector<std::string_view> names;
  for (const Setting& setting : settings()) names.emplace_back(setting.name);
  *error = "there is no setting '" + std::string(name) + "'";
  if (const auto meant = nearest_word(name, names)) *error += "; did you mean '" + std::string(*meant) + "'?";
  return bad_value(unknown);
}

Status refuse_value(const SettingRow& row, const std::string& given, std::string* error) {
  if (error != nullptr) *error = row.refusal + (", not " + given);
  return bad_value(row.refusal);
}

}  // namespace

const Setting* find_setting(std::string_view name) {
  const auto found = std::ranges::find(settings(), name, &Setting::name);
  return found != settings().end() ? &*found : nullptr;
}

Status get_setting(const Style& style, std::string_view name, double& value, std::string* error) {
  const SettingRow* row = find_row(name);
  if (row == nullptr) return refuse_name(name, error);
  value = row->get(row->part_of(style));
  return {};
}

Status set_setting(Style& style, std::string_view name, double value, std::string* error) {
  const SettingRow* row = find_row(name);
  if (row == nullptr) return refuse_name(name, error);
  if (!row->allows(value)) return refuse_value(*row, decimal_text(value, 7), error);
  void* part = row->part_of(style);
  for (const auto& [low, high, refusal] : ordered_pairs()) {
    if (row != low && row != high) continue;
    const double least = row == low ? value : low->get(part);
    const double greatest = row == high ? value : high->get(part);
    if (least <= greatest) continue;
    if (error != nullptr)
      *error = refusal + (", but " + decimal_text(least, 7) + " is above " + decimal_text(greatest, 7));
    return bad_value(refusal);
  }
  row->set(part, value);
  return {};
}

Status set_setting(Style& style, std::string_view name, std::string_view word, std::string* error) {
  const SettingRow* row = find_row(name);
  if (row == nullptr) return refuse_name(name, error);
  static constexpr std::array flag_words{"false", "true"};
  const Setting::Type type = row->setting.type;
  if (const auto number = type == Setting::Type::number ? decimal_value(word) : std::nullopt)
    return set_setting(style, name, *number, error);
  const auto choices = type == Setting::Type::flag ? std::span<const char* const>(flag_words) : row->setting.choices;
  const auto found = std::ranges::find(choices, word);
  if (found == choices.end()) return refuse_value(*row, '"' + std::string(word) + '"', error);
  row->set(row->part_of(style), static_cast<double>(found - choices.begin()));
  return {};
}

}  // namespace auteur
