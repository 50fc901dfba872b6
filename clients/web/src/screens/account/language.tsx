import { chooseLanguage, chosenLanguage, LANGUAGES, t } from "../../text/language.ts";
import { Select } from "../../ui/forms.tsx";

/** In itself, so that somebody who cannot read this screen finds theirs. */
const nameOf = (tag: string) => new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;

export function Language() {
  const options = [
    ["", t("account.browsersLanguage")] as const,
    ...LANGUAGES.map((tag) => [tag, nameOf(tag)] as const),
  ];
  return (
    <div class="card">
      <Select label={t("account.language")} options={options} value={chosenLanguage()} onPick={chooseLanguage} />
    </div>
  );
}
