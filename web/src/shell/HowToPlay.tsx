import type { Listing } from "../table/game.ts";
import { Loaded } from "../ui/Loaded.tsx";
import { Sheet } from "../ui/Sheet.tsx";

export function HowToPlay({ listing, onClose }: { listing: Listing; onClose: () => void }) {
  return (
    <Sheet title={`How to play ${listing.title}`} onClose={onClose}>
      <div class="prose">
        <Loaded load={listing.load}>{({ default: game }) => <game.HowToPlay />}</Loaded>
      </div>
    </Sheet>
  );
}
