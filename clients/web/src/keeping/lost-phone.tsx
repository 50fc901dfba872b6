// The question whether the old phone is lost, after a sign-in by passkey or key while another is signed in.

import { useFollowed } from "../api/hooks.ts";
import { Kept } from "../state/kept.ts";
import { list } from "../text/format.ts";
import { t } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { Alert, Done } from "../ui/notices.tsx";
import { useTask } from "../ui/task.ts";
import { phoneName, signOutOthers } from "./other-phones.ts";

const questions = new Kept<true>("question");

export const askAboutOldPhone = () => questions.set("oldPhone", true);
const settle = () => questions.delete("oldPhone");

export function LostPhone() {
  const [task, isOpen] = [useTask(), questions.get("oldPhone")];
  const { value: others = [] } = useFollowed(async (get) => {
    if (!isOpen) return [];
    const others = (await get("GET /v1/sessions")).sessions.filter(({ current }) => !current);
    if (others.length === 0) settle();
    return others;
  }, { when: isOpen });
  if (!isOpen || others.length === 0) return <Done text={task.news} />;

  const shutOut = () =>
    task.run(async () => {
      const news = await signOutOthers();
      settle();
      return news;
    });

  return (
    <section class="card stack">
      <h2>{t("lostPhone.question")}</h2>
      <p>{t("lostPhone.detail", { phones: list([...new Set(others.map(phoneName))]) })}</p>
      <Alert text={task.failure} />
      <div class="buttons">
        <Button off={task.isBusy} onClick={settle}>{t("lostPhone.no")}</Button>
        <Button off={task.isBusy} onClick={shutOut}>{t("lostPhone.yes", { count: others.length })}</Button>
      </div>
    </section>
  );
}
