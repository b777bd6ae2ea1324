// German, Spanish, Chinese and Japanese: where sentences end, how long they are, and that they are told from English.
import { createSummarizer } from 'gistlens';
import { describe, expect, it } from 'vitest';
import { formOf } from '../../src/auto/form.ts';
import { foreignDocuments, isForeignFocus } from '../../src/text/language.ts';
import { termsOf } from '../../src/text/words.ts';
import { FLOOD, read } from './support.ts';

const statementsIn = async (text: string) => (await read(text)).sentences.map(({ text }) => text);

const SPACED = {
  'a German contract': [
    'Das Mietverhältnis beginnt am 3. Oktober 2025 und läuft auf unbestimmte Zeit.',
    'Die Miete beträgt 850 Euro zzgl. Nebenkosten und ist bis zum 3. Werktag fällig.',
    'Eine Kündigung nach § 5 Abs. 2 Satz 1 ist nicht vor dem 31.12. möglich.',
    'Nicht erlaubt sind größere Tiere, z. B. Hunde, und sog. Listentiere gem. Anlage Nr. 4 zum Vertrag.',
    'Der Stellplatz in der Hauptstr. 12 ist nicht Teil der monatl. Zahlung, d. h. Sie zahlen ihn gesondert.',
    'Schäden sind inkl. Fotos bzw. Zeugen zu melden, vgl. Art. 7 der Hausordnung.',
    'Änderungen bedürfen der Schriftform.',
  ],
  'a German notice': [
    'Die Kantine öffnet um acht Uhr.',
    'Der Aufzug steht ab Montag still.',
    'Besucher melden sich am Empfang an.',
    'Wir danken für Ihr Wort.',
    'Die Arbeiten dauern ca. 3 Wochen.',
    'Fragen beantwortet Fr. Dr. Weber im 2. Stock, Tel. 030 1234.',
    'Für Lieferungen gilt Tor 4.',
    'Das gilt bis Ende 2026.',
    'Ausnahmen gibt es nicht.',
  ],
  'German news': [
    'Der 1. FC Köln feierte sein 75. Jubiläum mit 3 Mio. Euro Verlust.',
    '„Wir zahlen nicht. Das ist unser letztes Wort.“',
    'Der Verband widersprach.',
    '„Warum jetzt?“, fragte die Sprecherin.',
    '»Niemand wusste davon. Wirklich niemand!« rief ein Fan.',
    'Im 19. Jahrhundert stand dort ein Schloss von Ludwig II. von Bayern.',
  ],
  'a Spanish contract': [
    'El Sr. García y la Dra. Ruiz firman en nombre de Norte, S. A. el presente contrato.',
    'Según el art. 9 de la Ley 29/1994, no se permite subarrendar el local de la Avda. América, núm. 12, de Madrid.',
    'La renta es de 1.200,50 euros mensuales.',
    'El pago no se hará a Dña. Elena ni al Lic. Pérez, sino a Ud. mismo.',
    'Quedan excluidos los gastos de luz, agua, etc.',
    'La fianza se devuelve en una semana.',
    'Véase la pág. 4.',
  ],
  'Spanish news': [
    'El Gobierno de EE. UU. no aceptó la oferta.',
    '¿Qué pasará ahora con los precios de los alimentos?',
    'Los expertos esperan una subida general durante el invierno, sobre todo en EE. UU.',
    '¡Es un escándalo!',
    '«No pagaremos. Es nuestra última palabra», dijo la ministra.',
    '¿Y los vecinos?, preguntó un periodista.',
    'La sesión terminó a las 8 p. m. del lunes.',
  ],
};
const UNSPACED = {
  'a Chinese contract': [
    '租金为每月3500.50元，应于每月5日前支付。',
    '（逾期不付的，按日加收０．５％的违约金。）',
    '未经出租人同意，承租人不得转租！',
    '《民法典》第七百零三条适用于本合同。',
    '请妥善保管钥匙!',
    '合同期满后十日内退还。',
  ],
  'Chinese news': [
    '周一，河水淹没了老城区。',
    '“我们不会搬走。这里是我们的家。”',
    '学校本周全部停课。',
    '“水什么时候退？”一位居民问。',
    '市长表示：“损失还无法估计。”',
    '保险公司尚未回应。',
  ],
  'a Japanese notice': [
    '市長は「避難の必要はありません。」と言った。',
    '「本当に安全ですか？」と住民は尋ねた。',
    '手数料は３．５％（税込み。送料を除く。）です。',
    '「返金はできません。ご了承ください。」',
    '詳細はYahoo!ニュースとＮｏ．５の資料をご覧ください。',
    '間に合うのか？という声もある。',
    'ご注意ください！',
  ],
};

const wrapped = (text: string, width: number) => text.replace(new RegExp(`.{${width}}(?![。、，”」）])`, 'g'), '$&\n');

describe('sentences', () => {
  it.each(Object.entries(SPACED))('of %s are cut where they end, wrapped or not', async (_, sentences) => {
    const text = sentences.join(' ');
    expect(await statementsIn(text)).toEqual(sentences);
    expect(await statementsIn(text.replace(/(.{1,60})(?: |$)/g, '$1\n'))).toEqual(sentences);
  });

  it.each(Object.entries(UNSPACED))('of %s are cut where they end, wrapped or not', async (_, sentences) => {
    const text = sentences.join('');
    expect(await statementsIn(text)).toEqual(sentences);
    expect(await statementsIn(wrapped(text, 24))).toEqual(sentences);
  });

  it('in English still end at a number, and keep their space beside a Chinese name', async () => {
    const sentences = ['I am 30.', 'October is when the man called 李明 was born.'];
    expect(await statementsIn(sentences.join(' ').replace(' 李', '\n李'))).toEqual(sentences);
  });

  it('in Japanese do not run on from a title, and items keep their lead-in', async () => {
    const lines = [
      '利用規約',
      '当施設の利用者は、理由を問わず次の行為をしてはならない：',
      '・館内での喫煙',
      '・動物の持ち込み',
    ];
    const [title, ...rest] = await statementsIn(lines.join('\n'));
    expect(title).toBe(lines[0]);
    expect(rest.at(-1)).toBe(`${lines[1]} … 動物の持ち込み`);
  });

  it.each([
    'Der Vermieter trägt die Instandhaltungskosten für das Gemeinschaftseigentum und die Grundstücksentwässerungsanlage im Hof.',
    'Der Vorstand lehnte den Antrag am Montag ab und sagte nur „Wir zahlen nicht.“',
    '今年全市GDP增长了5.2%，达到3500亿元，明显高于去年同期的水平。',
    '当社は、天災その他の不可抗力により本サービスを提供できなかった場合であっても、利用者に生じた損害について一切の責任を負わないものとします。',
  ])('count as well formed: %s', async (text) => {
    expect(formOf((await read(text)).sentences[0])).toBe(1);
  });
});

it('full-width digits are the same terms as plain ones', () => {
  expect(termsOf('１，２００．５')).toEqual(termsOf('1,200.5'));
});

describe('a summary in quotes', () => {
  const summarize = async (text: string, options: object) => {
    const summarizer = await createSummarizer({ model: 'none' });
    return summarizer.summarize(text, { style: 'quotes', ...options }).finally(() => summarizer.dispose());
  };
  const report = [
    '周二，河水冲破堤岸，迫使约两千四百名居民离开家园。',
    '市长视察了被淹的街道，并承诺明年春天前修建新的防洪墙。',
    '医院的发电机失灵后，六十三名病人被转移到高处的学校。',
    '一位工程师说，老泵站的水泵在周一夜里没有正常运转。',
    '据称，一家承包商去年冬天伪造了这些水泵的检查记录。',
    '修复工程将耗资八千五百万元，而多数小商店没有保险。',
    '气象部门预计降雨将在周四减弱，但水位可能到周末才回落。',
    '来自附近三个村庄的志愿者整夜在火车站为居民供应热饭。',
  ];

  it('in Chinese has whole sentences with no space between them', async () => {
    const { text, sentences } = await summarize(report.join(''), { length: 'long' });
    expect(sentences.length).toBeGreaterThan(1);
    expect(report).toEqual(expect.arrayContaining(sentences.map((sentence) => sentence.text)));
    expect(text).toBe(sentences.map((sentence) => sentence.text).join(''));
  });

  it('in Chinese keeps to maxTokens, and marks the cut', async () => {
    expect((await summarize(report.join(''), { maxTokens: 12 })).text).toMatch(/^.{8,14}…$/);
  });

  it('in German quotes a denial with its date', async () => {
    const { text } = await summarize(SPACED['a German contract'].join(' '), { focus: 'Kündigung', length: 'short' });
    expect(text).toContain('Eine Kündigung nach § 5 Abs. 2 Satz 1 ist nicht vor dem 31.12. möglich.');
  });
});

describe('the language', () => {
  const rows = (list: string) => list.split(/\s*\|\s*/);
  const misjudged = async (foci: string, expected: boolean) => {
    const reading = await read(FLOOD.join(' '));
    return rows(foci).filter((focus) => isForeignFocus(focus, reading) !== expected);
  };

  it('of a short focus is told', async () => {
    const foci = `Wie hoch ist die Miete? | Was ist die Kaution? | Was kostet das? | Kündigungsfrist | Kann ich kündigen
      | Kosten für Reparaturen | ¿Hay wifi? | cuanto cuesta el alquiler | el plazo de la entrega | indemnización
      | Quel est le loyer ? | la durée du préavis | combien ça coûte | 租金 | 税 | 试用期最长多久？ | iPhoneの価格 | 解約できますか`;
    expect(await misjudged(foci, true)).toEqual([]);
  });

  it('of an English focus is never taken for another', async () => {
    const foci = `café | cost per day | die casting | Did anyone die? | am I covered | was no refund given | hay fever
      | no die per am was | los angeles las vegas flights | El Niño | van der Waals forces | de facto vs de jure | MIT
      | UN EST LA | café de la paix | crème brûlée | à la carte | José García | Müller résumé | vitamin e w/o iron
      | chili con carne | Das Kapital | Keith | 10 am ist | μg | Δv | TNF-α | 李明 salary | What does "ich" mean?`;
    expect(await misjudged(foci, false)).toEqual([]);
  });

  it('of a short document is told, and English with loans or few small words stays English', async () => {
    const foreign = `Die Miete beträgt 900 Euro. Der Vertrag endet am 3. Oktober. | Haustiere sind nicht erlaubt.
      | La renta se paga el lunes. | Le magasin est fermé le lundi. | 食堂八点开门。 | 本日は休業します。`;
    const english = `Rent: £900 per month. Parking: £5 per day. | Café open daily. Crème brûlée, café au lait.
      | Ludwig van Beethoven met Oscar de la Renta. | No pets. No smoking. Checkout 10 am. | Mr Müller was in São Paulo.
      | ${'Steel bolts, zinc plated, ten pounds per box, café grade. '.repeat(9)}`;
    const { length } = rows(foreign);
    const found = foreignDocuments(await read(...rows(foreign), ...rows(english)));
    expect([...found]).toEqual([...Array(length).keys()]);
  });
});
