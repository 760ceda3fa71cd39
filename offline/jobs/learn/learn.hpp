// The whole job of `auteur learn`: records in, a model, a report and a picture out.
#pragma once
#include "learning/learn.hpp"
#include "preview/image.hpp"

namespace auteur {

struct LearnOptions {
  std::vector<std::filesystem::path> records, outputs;
  std::vector<std::string> ignored;  ///< Columns.
  LearnSettings settings;
  std::string encoding{};  ///< Of the records. Empty for UTF-8.
};

/// As Markdown that is legible as it stands.
std::string learning_report(const Learnt& learnt);

/// For each area: its records on their two principal axes, and the middle of each cluster.
Image draw_clusters(const Learnt& learnt);

/// Writes every output or none, and returns the report. Throws InputError.
std::string learn_files(const LearnOptions& options);

}  // namespace auteur
