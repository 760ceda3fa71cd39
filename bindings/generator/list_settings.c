/* Prints the table of settings for the generator: a line for each row, with tabs between its columns. */
#include <auteur/auteur.h>
#include <stdio.h>

int main(void) {
  static const char* const types[] = {"number", "flag", "choice"};
  auteur_setting row = {.size = sizeof row};
  for (int32_t index = 0; auteur_setting_at(index, &row).code == AUTEUR_OK; ++index) {
    printf("%s\t%s\t%.17g\t%s\t%g\t%g\t", row.name, types[row.type], row.default_value, row.unit, row.min, row.max);
    for (size_t choice = 0; choice < row.choice_count; ++choice) printf("%s ", row.choices[choice]);
    printf("\t%s\n", row.description);
  }
  return 0;
}
