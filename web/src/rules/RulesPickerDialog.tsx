import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { ErrorLine } from "../ui/Problem.tsx";
import { useAsync } from "../ui/use-async.ts";
import { t } from "../words/index.ts";
import { resolveRules } from "./choice.ts";
import { type PickerProps, RulesPicker } from "./RulesPicker.tsx";

export function RulesPickerDialog({ choice, onChange, onClose }: PickerProps & { onClose: () => void }) {
  const { error } = useAsync(() => resolveRules(choice), [choice]);
  return (
    <Dialog title={t.rules.choose} onClose={onClose}>
      <RulesPicker choice={choice} onChange={onChange} sized={false} />
      <ErrorLine error={error} />
      <Button look="primary" onClick={onClose}>
        {t.app.done}
      </Button>
    </Dialog>
  );
}
