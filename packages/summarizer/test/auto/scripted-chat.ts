// An instruction model with one token for each word, which writes what a test says, whatever that costs.
export function scriptedChat(answer: (channels: string[], request: string) => string) {
  const words = [''];
  const idOf = (word: string) => (words.includes(word) ? words.indexOf(word) : words.push(word) - 1);
  const encode = (text: string) => text.match(/\s*\S+/g)?.map(idOf) ?? [];
  const decode = (tokens) => tokens.map((token) => words[token]).join('');
  const prompts = [];
  const chat = {
    tokenizer: { encode, decode },
    endTokens: [0],
    repetitionPenalty: 1,
    prompt: (messages, rest) => ({
      prefix: encode(messages.map(({ content }) => content).join(' ')),
      suffix: encode(rest),
    }),
    converse({ prefix, channels, suffix }, use) {
      const prompt = { prefix: decode(prefix), channels: channels.map(decode), request: decode(suffix) };
      prompts.push(prompt);
      const script = encode(answer(prompt.channels, prompt.request));
      return use({ next: async (written) => script[written.length] ?? 0 });
    },
  };
  return { chat, prompts };
}
