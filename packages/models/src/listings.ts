// The files of each named model's commit, with their hashes. Only a download from the hub fetches this.
import type { Listing } from './files/remote.ts';

const T5_GENERATION = { bytes: 147, sha256: 'f5a1c7e2be8092018d8835128987edf0111637dd98e90599cc80310fef75d95a' };
const FLAN_TOKENIZER = { bytes: 2424064, sha256: 'fe2ebbbbde2985be723e0ce18217853e4020c5e9d35bd07be2c27ab9d3ead57a' };
const SMOLLM2_TEXT = {
  'generation_config.json': { bytes: 132, sha256: '87b916edaaab66b3899b9d0dd0752727dff6666686da0504d89ae0a6e055a013' },
  'tokenizer_config.json': { bytes: 3764, sha256: '4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df' },
  'tokenizer.json': { bytes: 2104556, sha256: '9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c' },
};

export const LISTINGS: Record<string, Listing> = {
  '37f520fa929c961707657b28798b30c003dd100b': {
    'config.json': { bytes: 1585, sha256: 'c6cb642aec929b65f514ee0ec7c04f9de19f705c143491577ecd8b7cc923c6ed' },
    'generation_config.json': {
      bytes: 363,
      sha256: '4897361917410254e3132e8fe7786d37f3ef7cff54a650845c1147c2450a790f',
    },
    'tokenizer.json': {
      bytes: 1355863,
      sha256: '847bbeab6174d66a88898f729d52fa8d355fafe1bea101cf960dd404581df70e',
    },
    'model.safetensors': {
      bytes: 1625222120,
      sha256: '40041830399afb5348525ef8354b007ecec4286fdf3524f7e6b54377e17096cb',
    },
  },
  df1b051c49625cf57a3d0d8d3863ed4d13564fe4: {
    'config.json': { bytes: 1206, sha256: '530e25060e3a8d5f7b0fcf53bfea9f3601165161f3b1914676e98d97cf07bcf1' },
    'generation_config.json': T5_GENERATION,
    'tokenizer.json': {
      bytes: 1389353,
      sha256: 'd2acde0d8d71dd30a711834b07781b9c89feaac33fd332f60507699282740066',
    },
    'model.safetensors': {
      bytes: 242043056,
      sha256: 'bd944e5f1b3ad9b70dd9d00010a517059e19265671076b8b0a4a58d9491842bc',
    },
  },
  '0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab': {
    'config.json': { bytes: 1401, sha256: '439aa0fecf5a5546a1def68b1fc45e538e2c94528ce805378daf091e2bf6e4de' },
    'generation_config.json': T5_GENERATION,
    'tokenizer.json': FLAN_TOKENIZER,
    'model.safetensors': {
      bytes: 307867048,
      sha256: '495fa51e204676f1a857a9fc13c4c89f3f5ba9f480b898cebca02add25e6d749',
    },
  },
  '7bcac572ce56db69c1ea7c8af255c5d7c9672fc2': {
    'config.json': { bytes: 1404, sha256: '7c1853dbfa0e4aac093eb109a358b6ab25fe86b7c15185a91322f0ed26f0f940' },
    'generation_config.json': T5_GENERATION,
    'tokenizer.json': FLAN_TOKENIZER,
    'model.safetensors': {
      bytes: 990345061,
      sha256: '1dfb70afdcedceb9f9fae2f9b68e004ad934361fb35b9b2bd50b45ea90790fc8',
    },
  },
  '12fd25f77366fa6b3b4b768ec3050bf629380bac': {
    ...SMOLLM2_TEXT,
    'config.json': { bytes: 861, sha256: '8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a' },
    'model.safetensors': {
      bytes: 269060552,
      sha256: '5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c',
    },
  },
  a10cc1512eabd3dde888204e902eca88bddb4951: {
    ...SMOLLM2_TEXT,
    'config.json': { bytes: 846, sha256: '224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee' },
    'model.safetensors': {
      bytes: 723674912,
      sha256: 'e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e',
    },
  },
  '31b70e2e869a7173562077fd711b654946d38674': {
    ...SMOLLM2_TEXT,
    'config.json': { bytes: 908, sha256: '994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea' },
    'model.safetensors': {
      bytes: 3422777952,
      sha256: 'f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8',
    },
  },
  '1110a243fdf4706b3f48f1d95db1a4f5529b4d41': {
    'config.json': { bytes: 612, sha256: '953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41' },
    'tokenizer.json': { bytes: 466247, sha256: 'be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037' },
    'model.safetensors': {
      bytes: 90868376,
      sha256: '53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db',
    },
    'modules.json': { bytes: 349, sha256: '84e40c8e006c9b1d6c122e02cba9b02458120b5fb0c87b746c41e0207cf642cf' },
    '1_Pooling/config.json': {
      bytes: 190,
      sha256: '4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23',
    },
    'sentence_bert_config.json': {
      bytes: 53,
      sha256: 'fc1993fde0a95c24ec6c022539d41cf6e2f7c9721e5415d6fb6897472a9cd4b7',
    },
  },
  e8f8c211226b894fcb81acc59f3b34ba3efd5f42: {
    'config.json': { bytes: 645, sha256: '6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e' },
    'tokenizer.json': {
      bytes: 9081518,
      sha256: '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
    },
    'model.safetensors': {
      bytes: 470641600,
      sha256: 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
    },
    'modules.json': { bytes: 229, sha256: '8f4b264b80206c830bebbdcae377e137925650a433b689343a63bdc9b3145460' },
    '1_Pooling/config.json': {
      bytes: 190,
      sha256: '4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23',
    },
    'sentence_bert_config.json': {
      bytes: 53,
      sha256: '70f4448f31320443fe3557cacea5abf2dcc4915dda8c80646bec9f3bb0aa5a1f',
    },
  },
  b95119ce93d3e065de6214e38cd4a97b0f2f2c6d: {
    'config.json': { bytes: 875, sha256: '8b0e41caff7567c0f53e6983f35591c3dec59507c9173ab125c5823394fb57f3' },
    'tokenizer.json': {
      bytes: 1356048,
      sha256: '82139106e603ee4e1d5bc99d056ccbed5a92bc24848b1b5a7137c26e00d0dbf6',
    },
    'model.safetensors': {
      bytes: 328499560,
      sha256: 'ec9c5b6a08b60d7a01b465c7ed44b496244dfd1bed3274c95875a74cea89ab35',
    },
  },
  '12b287c9df677e28b07f0a023850dba68c997dbf': {
    'config.json': { bytes: 835, sha256: '7ce4cd7a367750fda5a31ac623632463a07f853fc65b1079c27ff4e8bb52ad67' },
    'tokenizer.json': { bytes: 1355881, sha256: '33465117406b9007673e8ba283f7f1383d9b5094df947481af60eec94ed7d7bd' },
    'model.safetensors': {
      bytes: 326133904,
      sha256: '39955cbf5f636762a2ef642b718c8c6e172d153c94a13de40b37efd00822cd80',
    },
  },
};
