import type { VNode } from 'preact';
import { Button } from '../../../ui/button.tsx';
import { wordStage } from '../wording/stages.ts';
import type { SavedMap } from './saved-maps.ts';

interface MapButtonProps {
  saved: SavedMap;
  isChosen: boolean;
  onChoose(saved: SavedMap): void;
}

export function MapButton({ saved, isChosen, onChoose }: MapButtonProps): VNode {
  return (
    <Button size="small" pressed={isChosen} onClick={() => onChoose(saved)}>
      <bdi translate={false}>{wordStage({ stage: null, mapName: saved.name.trim() }).title}</bdi>
    </Button>
  );
}
