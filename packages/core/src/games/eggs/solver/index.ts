export { hiddenCells } from './clue-proofs.ts';
export { dealingWithoutGuess, dealWithoutGuess } from './deal.ts';
export { type Knowledge, knowledgeOf, narrowed } from './knowledge.ts';
export { type CluedPlaza, evidenceOf, gradeOf, traceOf } from './play-through.ts';
export { GRADES, type Grade, type Proof, type Reason } from './proof.ts';
export { allProofs, nextProof, provenCells } from './prove.ts';
export { readWritten, type WrittenPlaza, writePlaza } from './written.ts';
