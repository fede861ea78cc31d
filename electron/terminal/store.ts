import Conf from 'conf';
import type { OpenStore } from '../host/settings';

export const openConf: OpenStore = ({ name, ...store }) => new Conf({ configName: name, ...store });
